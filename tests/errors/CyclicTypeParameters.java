public class CyclicTypeParameters {
    <T extends T> void method(T value) {} // error: cyclic inheritance
}
