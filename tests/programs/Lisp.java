// A small Lisp with closures, reading its program from a text block.
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.BiFunction;

public class Lisp {
    record Symbol(String name) {
        @Override
        public String toString() { return name; }
    }

    @FunctionalInterface
    interface Procedure {
        Object call(List<Object> arguments);
    }

    static final class Scope {
        private final Map<Symbol, Object> values = new HashMap<>();
        private final Scope outer;

        Scope(Scope outer) { this.outer = outer; }

        Scope owner(Symbol symbol) {
            if (values.containsKey(symbol)) return this;
            if (outer == null) throw new NoSuchElementException("unbound: " + symbol);
            return outer.owner(symbol);
        }

        void define(String name, Procedure procedure) { values.put(new Symbol(name), procedure); }

        void arithmetic(String name, BiFunction<Long, Long, ?> operation) {
            define(name, arguments -> operation.apply((Long) arguments.get(0), (Long) arguments.get(1)));
        }
    }

    static Object read(Deque<String> tokens) {
        String token = tokens.removeFirst();
        if (!token.equals("(")) return Character.isDigit(token.charAt(0)) ? (Object) Long.valueOf(token) : new Symbol(token);
        List<Object> form = new ArrayList<>();
        while (!")".equals(tokens.peekFirst())) form.add(read(tokens));
        tokens.removeFirst();
        return form;
    }

    static Object eval(Object expression, Scope scope) {
        if (expression instanceof Symbol symbol) return scope.owner(symbol).values.get(symbol);
        if (!(expression instanceof List<?> form)) return expression;
        return switch (form.get(0).toString()) {
            case "quote" -> form.get(1);
            case "if" -> eval(form.get((Boolean) eval(form.get(1), scope) ? 2 : 3), scope);
            case "define", "set!" -> {
                var name = (Symbol) form.get(1);
                var value = eval(form.get(2), scope);
                (form.get(0).equals(new Symbol("define")) ? scope : scope.owner(name)).values.put(name, value);
                yield value instanceof Procedure ? name : value;
            }
            case "lambda" -> (Procedure) arguments -> {
                Scope inner = new Scope(scope);
                int index = 0;
                for (Object name : (List<?>) form.get(1)) inner.values.put((Symbol) name, arguments.get(index++));
                return eval(form.get(2), inner);
            };
            default -> {
                List<Object> values = new ArrayList<>();
                form.forEach(part -> values.add(eval(part, scope)));
                yield ((Procedure) values.get(0)).call(values.subList(1, values.size()));
            }
        };
    }

    public static void main(String[] args) {
        Scope global = new Scope(null);
        global.arithmetic("+", Long::sum);
        global.arithmetic("-", (a, b) -> a - b);
        global.arithmetic("*", Math::multiplyExact);
        global.arithmetic("<", (a, b) -> a < b);
        global.define("null?", arguments -> ((Collection<?>) arguments.get(0)).isEmpty());
        global.define("car", arguments -> ((List<?>) arguments.get(0)).get(0));
        global.define("cdr", arguments -> {
            List<?> list = (List<?>) arguments.get(0);
            return list.subList(1, list.size());
        });
        global.define("cons", arguments -> {
            LinkedList<Object> list = new LinkedList<>((List<?>) arguments.get(1));
            list.push(arguments.get(0));
            return list;
        });

        String source = """
                (define fact (lambda (n) (if (< n 2) 1 (* n (fact (- n 1))))))
                (fact 20) (fact 21)
                (define map (lambda (f xs)
                    (if (null? xs) xs (cons (f (car xs)) (map f (cdr xs))))))
                (map fact (quote (1 2 3 4 5)))
                (define tick ((lambda (n) (lambda () (set! n (+ n 1)))) 10))
                (tick) (tick) (tock) (car (quote ()))
                """;
        Deque<String> tokens = new ArrayDeque<>(Arrays.asList(source.replace("(", " ( ").replace(")", " ) ").strip().split("\\s+")));
        while (!tokens.isEmpty()) {
            try {
                System.out.println("=> " + eval(read(tokens), global));
            } catch (RuntimeException e) {
                System.out.println("!! " + e);
            }
        }
    }
}
