//! Indents lines, and aligns the `=` and the comments of neighbouring ones.

use unicode_segmentation::UnicodeSegmentation;

use super::atom::Atom;
use super::spacing::has_space;
use crate::token::TokenKind::*;

const INDENT: usize = 2;
/// Deep nesting, or one very long name among many lines, can pad a small file to gigabytes.
pub(super) const MAX_MEBIBYTES: usize = 64;

/// A line as three cells, of which the last two are aligned and may be empty.
struct Line {
    cells: [Cell; 3],
}

const LEAD: usize = 0;
const ASSIGNMENT: usize = 1;
const COMMENT: usize = 2;

/// A piece of the unpadded text.
#[derive(Clone, Copy, Default)]
struct Cell {
    start: usize,
    end: usize,
    width: usize,
    /// The spaces before it.
    padding: usize,
}

/// A place in the line that is being read, and what the atoms before it add up to.
#[derive(Clone, Copy, Default)]
struct Place {
    offset: usize,
    width: usize,
    nesting: isize,
    /// The nesting up to the first heredoc, which is what indents later lines.
    opened: isize,
}

#[derive(Default)]
struct Layout {
    text: String,
    /// The lines whose alignment may still depend on the next one, and their text.
    waiting: Vec<Line>,
    unpadded: String,
    open_per_level: Vec<isize>,
}

/// None if the text would be too large.
pub(super) fn lay_out<'a>(mut atoms: impl Iterator<Item = Atom<'a>>) -> Option<String> {
    let mut layout = Layout::default();
    while let Some(first) = atoms.next() {
        let line = layout.read_line(first, &mut atoms);
        let is_aligned = !line.cells[ASSIGNMENT..].iter().all(Cell::is_empty);
        layout.waiting.push(line);
        if !is_aligned {
            layout.write_waiting()?;
        }
    }
    layout.write_waiting()?;
    Some(layout.text)
}

impl Layout {
    fn read_line<'a>(
        &mut self,
        first: Atom<'a>,
        rest: &mut impl Iterator<Item = Atom<'a>>,
    ) -> Line {
        let start = Place { offset: self.unpadded.len(), ..Place::default() };
        let is_blank = first.kind == Newline;
        let (mut atom, mut earlier, mut here, mut in_heredoc) = (first, None, start, false);
        // Where a cell may end and the next start, which is around the space before an atom.
        let (mut equals, mut comment) = (None, None);
        loop {
            self.write(&atom.text, &mut here);
            in_heredoc |= atom.kind == OpenHeredoc;
            here.nesting += atom.nesting();
            here.opened += if in_heredoc { 0 } else { atom.nesting() };
            let Some(next) = (!atom.ends_line()).then(|| rest.next()).flatten() else { break };
            let before = here;
            if has_space(earlier, &atom, &next) {
                self.write(" ", &mut here);
            }
            equals = equals.or((next.kind == Equals).then_some((before, here)));
            comment = (next.kind == Comment).then_some((before, here));
            (earlier, atom) = (Some(atom.kind), next);
        }
        let (code_end, comment) = comment.unwrap_or((here, here));
        // A value that goes on to another line is not aligned.
        let equals = equals.filter(|(_, at)| at.nesting == here.nesting);
        let (lead_end, equals) = equals.unwrap_or((code_end, code_end));
        let mut cells = [(start, lead_end), (equals, code_end), (comment, here)].map(Cell::between);
        if !is_blank {
            cells[LEAD].padding = self.indent(lead_end.opened);
        }
        Line { cells }
    }

    fn write(&mut self, text: &str, place: &mut Place) {
        self.unpadded.push_str(text);
        place.offset += text.len();
        place.width += width(text);
    }

    /// A line that opens brackets indents the next by one level, however many they are.
    fn indent(&mut self, mut change: isize) -> usize {
        while change < 0
            && let Some(open) = self.open_per_level.pop()
        {
            change += open;
            if change > 0 {
                self.open_per_level.push(std::mem::take(&mut change));
            }
        }
        let spaces = INDENT * self.open_per_level.len();
        if change > 0 {
            self.open_per_level.push(change);
        }
        spaces
    }

    fn write_waiting(&mut self) -> Option<()> {
        align(&mut self.waiting, ASSIGNMENT);
        align(&mut self.waiting, COMMENT);
        for cell in self.waiting.drain(..).flat_map(|line| line.cells) {
            if self.text.len() + cell.padding > MAX_MEBIBYTES << 20 {
                return None;
            }
            self.text.extend(std::iter::repeat_n(' ', cell.padding));
            self.text.push_str(&self.unpadded[cell.start..cell.end]);
        }
        self.unpadded.clear();
        Some(())
    }
}

impl Cell {
    fn between((start, end): (Place, Place)) -> Self {
        Self { start: start.offset, end: end.offset, width: end.width - start.width, padding: 0 }
    }

    fn is_empty(&self) -> bool {
        self.start == self.end
    }
}

impl Line {
    fn width_before(&self, cell: usize) -> usize {
        self.cells[..cell].iter().map(|cell| cell.padding + cell.width).sum()
    }
}

fn width(text: &str) -> usize {
    if text.is_ascii() && !text.contains('\r') { text.len() } else { text.graphemes(true).count() }
}

fn align(lines: &mut [Line], cell: usize) {
    for run in lines.split_mut(|line| line.cells[cell].is_empty()) {
        let widest = run.iter().map(|line| line.width_before(cell)).max().unwrap_or(0);
        for line in run {
            line.cells[cell].padding = widest + 1 - line.width_before(cell);
        }
    }
}
