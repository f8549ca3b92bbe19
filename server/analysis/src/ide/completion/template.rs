//! Completion in a template, which offers nothing outside `${ }` and `%{ }`.

use tfsense_syntax::TextSize;

use super::context::{Context, ReplaceLimit};
use super::expected::Expected;
use super::expressions::{expression, operand};
use super::list::{Completions, Item, Kind, List, Rank};
use super::snippet::Snippet;
use crate::ide::template::Template;

pub fn complete_in_template(
    template: &Template,
    offset: TextSize,
    limit: ReplaceLimit,
) -> Option<Completions> {
    let (file, parsed) = (&template.file, template.file.parse.template.as_ref()?);
    let opened = parsed.sequences.partition_point(|it| it.start() + TextSize::of("${") <= offset);
    let sequence = *parsed.sequences[..opened].last()?;
    let after = file.text.get(sequence.end().into()..offset.into());
    let is_unclosed = !file.slice(sequence).ends_with('}');
    if after.is_some_and(|it| !is_unclosed || !it.trim_matches([' ', '\t']).is_empty()) {
        return None;
    }
    let cursor = template.cursor(offset);
    let context = Context::new(&cursor, limit, &|_| Vec::new())?;
    let before = context.before().get(sequence.start().into()..)?;
    let list = match (before.trim_end().trim_end_matches('~'), cursor.child_of(&parsed.content)) {
        ("%{", _) => Some(directives(context)),
        (_, Some(expr)) => expression(context, expr, &Expected::default()),
        ("${", None) => operand(context, &Expected::default()),
        (_, None) => None,
    };
    list?.finish()
}

fn directives(context: Context) -> List {
    let mut list = List::new(context);
    let lacks_rest = !context.line_after().trim_start().starts_with(|it| !"~}".contains(it));
    for keyword in ["if", "for", "else", "endif", "endfor"] {
        let mut insert = Snippet::from(keyword);
        match keyword {
            "if" if lacks_rest => insert.text(" ").placeholder(""),
            "for" if lacks_rest => {
                insert.text(" ").placeholder("item").text(" in ").placeholder("")
            }
            _ => &mut insert,
        };
        list.offer(keyword, |it| Item::new(it, Kind::Keyword, Rank::Fitting).inserting(insert));
    }
    list
}
