// A recursive-descent parser for arithmetic. Each argument is an expression to work out.
public class Calculator {
    sealed interface Expression {
        double value();
    }

    record Literal(double value) implements Expression {
        @Override
        public String toString() {
            return value == (long) value ? Long.toString((long) value) : Double.toString(value);
        }
    }

    record Operation(Expression left, char operator, Expression right) implements Expression {
        @Override
        public double value() {
            return switch (operator) {
                case '+' -> left.value() + right.value();
                case '-' -> left.value() - right.value();
                case '*' -> left.value() * right.value();
                default -> left.value() / right.value();
            };
        }

        @Override
        public String toString() {
            return "(" + left + " " + operator + " " + right + ")";
        }
    }

    static class SyntaxError extends Exception {
        SyntaxError(String wanted, int position) {
            super("expected " + wanted + " at column " + (position + 1));
        }
    }

    static class Parser {
        private final String text;
        private int position;

        Parser(String text) {
            this.text = text;
        }

        Expression parse() throws SyntaxError {
            Expression whole = sum();
            if (position < text.length()) throw new SyntaxError("an operator", position);
            return whole;
        }

        // sum = product { ("+" | "-") product }
        private Expression sum() throws SyntaxError {
            Expression left = product();
            while (accept("+-")) left = new Operation(left, previous(), product());
            return left;
        }

        // product = factor { ("*" | "/") factor }
        private Expression product() throws SyntaxError {
            Expression left = factor();
            while (accept("*/")) left = new Operation(left, previous(), factor());
            return left;
        }

        // factor = number | "-" factor | "(" sum ")"
        private Expression factor() throws SyntaxError {
            if (accept("-")) return new Operation(new Literal(0), '-', factor());
            if (!accept("(")) return number();
            Expression inner = sum();
            if (!accept(")")) throw new SyntaxError("')'", position);
            return inner;
        }

        private Expression number() throws SyntaxError {
            int start = position;
            while (isAt("0123456789.")) position++;
            try {
                return new Literal(Double.parseDouble(text.substring(start, position)));
            } catch (NumberFormatException e) {
                throw new SyntaxError("a number", start);
            }
        }

        private boolean accept(String symbols) {
            while (isAt(" ")) position++;
            if (!isAt(symbols)) return false;
            position++;
            return true;
        }

        private boolean isAt(String symbols) {
            return position < text.length() && symbols.indexOf(text.charAt(position)) >= 0;
        }

        private char previous() {
            return text.charAt(position - 1);
        }
    }

    public static void main(String[] args) {
        String[] examples = {"1 + 2 * 3", "(1 + 2) * 3", "10 - 4 - 3", "-7 / 2.5", "2 * (3 + 4", "6 * * 7"};
        for (String text : args.length > 0 ? args : examples) {
            try {
                Expression expression = new Parser(text).parse();
                System.out.printf("%-12s  %s = %s%n", text, expression, new Literal(expression.value()));
            } catch (SyntaxError e) {
                System.out.printf("%-12s  %s%n", text, e.getMessage());
            }
        }
    }
}
