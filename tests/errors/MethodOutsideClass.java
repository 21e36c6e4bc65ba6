public class MethodOutsideClass {
}

void stray() {} // error: outside any class
