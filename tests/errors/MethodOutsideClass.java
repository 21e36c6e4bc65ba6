public class MethodOutsideClass { // error: needs a `main`
}

void stray() {}
