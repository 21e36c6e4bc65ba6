// What can complete normally: loops, labels, switches, `finally`, lambdas and initialisers.
import java.util.function.*;

public class ReachabilityCorners {
    static final boolean ALWAYS = true;
    static boolean flag;

    static { // error: an initializer must be able to complete
        throw new Error();
    }

    record Refused(int n) {
        Refused { throw new IllegalArgumentException(); }
    }

    int endless() { while (ALWAYS) {} }

    int swallowedBreak() { for (;;) try { break; } finally { return 1; } }

    int once() { do { return 1; } while (flag); }

    int continued() {
        do { if (flag) continue; return 1; } while (flag);
    } // error: missing return statement

    int constantIf() {
        if (ALWAYS) return 1;
    } // error: missing return statement

    int labelled() {
        out: { if (flag) break out; return 1; }
    } // error: missing return statement

    int noDefault(int n) {
        switch (n) { case 0: return 1; }
    } // error: missing return statement

    int arrows(int n) { switch (n) { case 0 -> { return 1; } default -> throw new Error(); } }

    void afterJumps(int n) {
        while (flag) {
            continue;
            n++; // error: unreachable statement
        }
        switch (n) {
            case 0: break;
                    n++; // error: unreachable statement
        }
        try { return; } finally { n++; }
        n++; // error: unreachable statement
    }

    int lastGroup(int n) {
        return switch (n) {
            case 0: yield 1;
            default: n++;
        }; // error: this case ends without giving the switch a value
    }

    public static void main(String[] args) {}
}
