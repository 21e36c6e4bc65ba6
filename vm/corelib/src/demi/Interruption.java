package demi;

/** What the VM throws to stop running code, as after Ctrl-C in {@code demi repl}. */
final class Interruption extends Error {
    private Interruption() {}
}
