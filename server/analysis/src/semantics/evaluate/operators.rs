//! Unary, binary and conditional operators.

use tfsense_schema::Type;
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Binary, BinaryOperator, Conditional, Expr, UnaryOperator};
use tfsense_values::{Operator, Value, choose, negate, not};

use super::{Evaluator, Knowledge, ProblemKind, Reach, opening, reach_behind, unknown_from};

impl Evaluator<'_> {
    pub(super) fn unary(&mut self, operator: UnaryOperator, operand: &Expr) -> Value {
        match operator {
            UnaryOperator::Negate => negate(&self.operand(operand, &Type::Number, "`-`")),
            UnaryOperator::Not => not(&self.operand(operand, &Type::Bool, "`!`")),
        }
    }

    pub(super) fn binary(&mut self, binary: &Binary, range: TextRange) -> Value {
        let (operator, symbol) = translate(binary.operator);
        let (left, right) = match operator {
            Operator::And | Operator::Or => return self.logical(binary, operator, symbol),
            Operator::Equal | Operator::NotEqual => {
                (self.evaluate(&binary.left), self.evaluate(&binary.right))
            }
            _ => {
                let ty = operator.operand_type();
                (self.operand(&binary.left, &ty, symbol), self.operand(&binary.right, &ty, symbol))
            }
        };
        operator
            .apply(&left, &right)
            .unwrap_or_else(|message| self.fail(ProblemKind::InvalidOperation, range, message))
    }

    /// Either side may settle the result, and then what is wrong with the other does not count.
    fn logical(&mut self, binary: &Binary, operator: Operator, symbol: &str) -> Value {
        let settling = operator == Operator::Or;
        let start = self.problems.len();
        let left = self.logical_operand(&binary.left, symbol);
        let middle = self.problems.len();
        let right = self.logical_operand(&binary.right, symbol);
        let Some((left, right)) = left.zip(right) else { return Value::unknown(Type::Bool) };
        // Terraform's `&&` takes null for false.
        let settle = |it: Value| if it.is_null() && !settling { Value::Bool(false) } else { it };
        let (left, right) = (settle(left), settle(right));
        if self.problems.len() > middle {
            let goes_on = left.as_bool().map(|left| left != settling);
            self.limit_problems(middle, reach_behind(&binary.left, goes_on));
        }
        if left.as_bool() == Some(settling) {
            return left;
        }
        if right.as_bool() == Some(settling) {
            self.limit_problems(start, Some(false));
            return right;
        }
        if left.is_unknown() || right.is_unknown() {
            return unknown_from(Type::Bool, [&left, &right]);
        }
        if !left.is_null() && !right.is_null() {
            return right;
        }
        let null = if left.is_null() { &binary.left } else { &binary.right };
        let message = format!("Wrong value for {symbol}: it must not be null.");
        self.fail(ProblemKind::TypeMismatch, null.range, message)
    }

    /// None if it is of the wrong type, which is an error however the other side turns out.
    fn logical_operand(&mut self, expr: &Expr, symbol: &str) -> Option<Value> {
        let value = self.unless_failed(expr);
        tfsense_values::convert(&value, &Type::Bool)
            .map_err(|mismatch| self.report(super::Problem::mismatch(expr, symbol, &mismatch)))
            .ok()
    }

    pub(super) fn conditional(&mut self, conditional: &Conditional) -> Value {
        let Conditional { condition, then, otherwise } = conditional;
        let decided = self.condition(condition);
        let holds = decided.as_bool();
        let then_value = self.branch(then, condition, holds);
        let otherwise_value = self.branch(otherwise, condition, holds.map(|holds| !holds));
        // Where both branches give the same, it does not matter which is taken.
        let is_empty = |value: &Value| value.elements().is_some_and(<[_]>::is_empty);
        let is_moot = self.knowledge == Knowledge::Full
            && !decided.is_ephemeral()
            && then_value.is_wholly_known()
            && (then_value == otherwise_value
                || is_empty(&then_value) && is_empty(&otherwise_value));
        match choose(holds.or(is_moot.then_some(true)), &then_value, &otherwise_value) {
            Ok(value) if decided.is_ephemeral() => value.into_ephemeral(),
            Ok(value) => value,
            Err(message) => self.fail(
                ProblemKind::UnlikeBranches,
                opening(then).cover(opening(otherwise)),
                message,
            ),
        }
    }

    /// Terraform looks at the type of a branch's condition only once its value is known.
    pub(super) fn condition(&mut self, expr: &Expr) -> Value {
        match self.evaluate(expr) {
            value if value.is_unknown() && self.knowledge == Knowledge::Validate => value,
            value => self.required(expr, &value, &Type::Bool, "a condition"),
        }
    }

    fn branch(&mut self, branch: &Expr, condition: &Expr, is_taken: Option<bool>) -> Value {
        let start = self.problems.len();
        let value = self.unless_failed(branch);
        if self.problems.len() > start {
            self.limit_problems(start, reach_behind(condition, is_taken));
        }
        value
    }

    /// Terraform may lose the type of what fails, and so finds no fault with it if it is discarded.
    fn unless_failed(&mut self, expr: &Expr) -> Value {
        let start = self.problems.len();
        let value = self.evaluate(expr);
        let fails = self.problems[start..].iter().any(|problem| problem.reach != Reach::Possibly);
        if fails { Value::ANY } else { value }
    }
}

/// The operator, and how messages name it.
fn translate(operator: BinaryOperator) -> (Operator, &'static str) {
    match operator {
        BinaryOperator::Or => (Operator::Or, "`||`"),
        BinaryOperator::And => (Operator::And, "`&&`"),
        BinaryOperator::Equal => (Operator::Equal, "`==`"),
        BinaryOperator::NotEqual => (Operator::NotEqual, "`!=`"),
        BinaryOperator::Less => (Operator::Less, "`<`"),
        BinaryOperator::LessOrEqual => (Operator::LessOrEqual, "`<=`"),
        BinaryOperator::Greater => (Operator::Greater, "`>`"),
        BinaryOperator::GreaterOrEqual => (Operator::GreaterOrEqual, "`>=`"),
        BinaryOperator::Add => (Operator::Add, "`+`, which adds numbers and does not join strings"),
        BinaryOperator::Subtract => (Operator::Subtract, "`-`"),
        BinaryOperator::Multiply => (Operator::Multiply, "`*`"),
        BinaryOperator::Divide => (Operator::Divide, "`/`"),
        BinaryOperator::Modulo => (Operator::Modulo, "`%`"),
    }
}
