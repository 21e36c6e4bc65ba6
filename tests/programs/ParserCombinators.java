// Functional style: parsers are values, built from smaller parsers with generic combinators.
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

public class ParserCombinators {
    record Parsed<T>(T value, String rest) {}

    interface Parser<T> {
        Optional<Parsed<T>> parse(String input);

        static <T> Parser<T> pure(T value) {
            return input -> Optional.of(new Parsed<>(value, input));
        }

        static <T> Parser<T> lazy(Supplier<Parser<T>> supplier) {
            return input -> supplier.get().parse(input);
        }

        static Parser<Character> satisfying(Predicate<Character> test) {
            return input -> !input.isEmpty() && test.test(input.charAt(0))
                    ? Optional.of(new Parsed<>(input.charAt(0), input.substring(1)))
                    : Optional.empty();
        }

        static Parser<Character> symbol(char wanted) {
            return satisfying(c -> c == wanted);
        }

        default <R> Parser<R> flatMap(Function<? super T, Parser<R>> next) {
            return input -> parse(input).flatMap(first -> next.apply(first.value()).parse(first.rest()));
        }

        default <R> Parser<R> map(Function<? super T, ? extends R> mapper) {
            return flatMap(value -> pure(mapper.apply(value)));
        }

        default <U, R> Parser<R> and(Parser<U> next, BiFunction<T, U, R> combine) {
            return flatMap(first -> next.map(second -> combine.apply(first, second)));
        }

        default Parser<T> or(Parser<T> other) {
            return input -> parse(input).or(() -> other.parse(input));
        }

        default Parser<T> between(char open, char close) {
            return symbol(open).flatMap(ignored -> this).and(symbol(close), (value, ignored) -> value);
        }

        default Parser<List<T>> some() {
            return and(lazy(this::many), ParserCombinators::prepend);
        }

        default Parser<List<T>> many() {
            return some().or(pure(List.of()));
        }
    }

    static <T> List<T> prepend(T head, List<T> tail) {
        var list = new ArrayList<T>(tail);
        list.add(0, head);
        return list;
    }

    static String text(List<Character> letters) {
        var text = new StringBuilder();
        letters.forEach(text::append);
        return text.toString();
    }

    static Map<String, Integer> total(List<Map<String, Integer>> parts, int factor) {
        Map<String, Integer> atoms = new TreeMap<>();
        parts.forEach(part -> part.forEach((element, count) -> atoms.merge(element, count * factor, Integer::sum)));
        return atoms;
    }

    static final Parser<Integer> COUNT =
            Parser.satisfying(Character::isDigit).some().map(ParserCombinators::text).map(Integer::parseInt).or(Parser.pure(1));
    static final Parser<String> ELEMENT = Parser.satisfying(Character::isUpperCase)
            .and(Parser.satisfying(Character::isLowerCase).many(), (first, rest) -> first + text(rest));

    static Parser<Map<String, Integer>> formula() {
        Parser<Map<String, Integer>> inner = Parser.lazy(ParserCombinators::formula);
        Parser<Map<String, Integer>> group = inner.between('(', ')').or(inner.between('[', ']')).or(ELEMENT.map(name -> Map.of(name, 1)));
        return group.and(COUNT, (atoms, count) -> total(List.of(atoms), count)).some().map(parts -> total(parts, 1));
    }

    public static void main(String[] args) {
        for (String input : List.of("H2O", "C12H22O11", "Mg(OH)2", "K4[Fe(CN)6]", "Na(Cl", "water")) {
            System.out.println(input + ": " + formula().parse(input)
                    .map(result -> result.rest().isEmpty() ? result.value().toString() : "stuck at " + result.rest())
                    .orElse("not a formula"));
        }
    }
}
