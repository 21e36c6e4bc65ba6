// Which lambdas and method references fit which interfaces.
import java.util.*;
import java.util.function.*;

public class FunctionTargets {
    interface Two { void one(); void two(); }
    interface Generic { <T> T same(T value); }
    interface WithObjectMethods { int size(); boolean equals(Object other); String toString(); }
    interface Narrower extends Supplier<String> { String get(); }
    interface Defaulted extends Runnable { default void run() {} int other(); }
    abstract static class Abstract { abstract void run(); }

    static void run(Runnable action) {}
    static void run(Supplier<String> action) {}
    static void measure(ToIntFunction<String> f) {}
    static void measure(Function<String, Integer> f) {}
    static void accept(Consumer<String> f) {}
    static void accept(Predicate<String> f) {}
    static <T> T id(T value) { return value; }
    static int count(int... values) { return 0; }
    int instance() { return 0; }

    static void lambdas(int taken) {
        Two two = () -> {}; // error:
        Generic generic = value -> value; // error:
        Generic byReference = FunctionTargets::id;
        WithObjectMethods sized = () -> 1;
        Narrower narrower = () -> "text";
        Defaulted defaulted = () -> 1;
        Abstract notAnInterface = () -> {}; // error:
        Supplier<Long> notWidened = () -> 1; // error:
        LongSupplier widened = () -> 1;
        Supplier<Byte> narrowed = () -> 1;
        Supplier<String> throwing = () -> { throw new Error(); };
        Supplier<String> endless = () -> { while (true) {} };
        Supplier<String> empty = () -> {}; // error:
        Supplier<String> ofVoid = () -> System.out.println(); // error:
        Runnable discards = () -> id(1);
        Runnable notAStatement = () -> 1; // error:
        Runnable returnsValue = () -> { return 1; }; // error:
        Function<String, String> wrongCount = (a, b) -> a; // error:
        Function<String, String> wrongType = (Integer a) -> ""; // error:
        Function<? super String, ?> wider = (Object a) -> a;
        Function<? super String, ?> notWider = (Integer a) -> a; // error:
        IntUnaryOperator shadows = taken -> 1; // error:
        Supplier<Object> usesThis = () -> this; // error:
        Runnable jumps = () -> { break; }; // error:
        run(() -> {});
        run(() -> "text");
        run(() -> id("text"));
        run(() -> 1); // error:
        run(() -> { throw new Error(); });
        measure(s -> s.length()); // error:
        measure((String s) -> s.length());
        measure(String::length);
        accept(s -> s.isEmpty()); // error:
        accept(s -> !s.isEmpty());
        accept(s -> { s.isEmpty(); });
    }

    static void references(List<String> strings) {
        Function<Integer, String> ambiguous = Integer::toString; // error:
        Function<Object, String> unbound = Object::toString;
        Function<Object, Integer> wrongReceiver = String::length; // error:
        Supplier<Integer> noReceiver = FunctionTargets::instance; // error:
        Function<FunctionTargets, Long> wrongResult = FunctionTargets::instance; // error:
        ToLongFunction<FunctionTargets> widened = FunctionTargets::instance;
        IntBinaryOperator spread = FunctionTargets::count;
        ToIntFunction<int[]> packed = FunctionTargets::count;
        Function<List<String>, String> raw = List::getFirst;
        Function<List<String>, Integer> wrongElement = List::getFirst; // error:
        BiConsumer<List<String>, String> discards = List::add;
        Supplier<Abstract> notConcrete = Abstract::new; // error:
        Function<String, StringBuilder> constructor = StringBuilder::new;
        Function<Double, StringBuilder> noConstructor = StringBuilder::new; // error:
        IntFunction<int[][]> array = int[][]::new;
        Supplier<int[]> noLength = int[]::new; // error:
        UnaryOperator<int[]> copy = int[]::clone;
        Supplier<String> missing = strings::nothing; // error:
        Function<Object, String> staticOnValue = "text"::valueOf; // error:
        Object noInterface = String::length; // error:
    }
}
