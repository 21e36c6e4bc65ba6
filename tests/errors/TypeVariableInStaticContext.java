public class TypeVariableInStaticContext<T> {
    static T shared; // error: static context

    static class Nested {
        T value; // error: static context
    }

    <U> void method() {
        record Local(U value) {} // error: static context
    }
}
