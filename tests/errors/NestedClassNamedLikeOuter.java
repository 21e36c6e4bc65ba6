public class NestedClassNamedLikeOuter {
    class Middle {
        class NestedClassNamedLikeOuter {} // error: already defined
    }

    void method() {
        class Twice {}
        class Twice {} // error: already defined
    }
}
