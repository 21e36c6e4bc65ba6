// Definite assignment through conditions, loops, switches, `try`, lambdas and constructors.
import java.util.function.*;

public class AssignmentCorners {
    static boolean flag;

    void conditions() {
        int a, b, c, d, e;
        if (flag && (a = 1) > 0) System.out.println(a);
        if (flag || (b = 1) > 0) System.out.println(b); // error: `b` might not have been initialised
        if (!(flag ? (c = 1) > 0 : false)) System.out.println(c); // error: `c`
        if (false) System.out.println(d);
        assert (e = 1) > 0;
        System.out.println(e); // error: `e`
        int self = self + 1; // error: `self`
        int counter;
        counter++; // error: `counter`
    }

    void switches(int n) {
        int a, b, c;
        switch (n) { case 0: a = 1; case 1: System.out.println(a); } // error: `a`
        switch (n) { case 0 -> b = 1; case 1 -> b = 2; }
        System.out.println(b); // error: `b`
        switch (n) { case 0 -> c = 1; default -> throw new Error(); }
        System.out.println(c);
        switch (n) {
            case 0: int skipped = 1; break;
            default: System.out.println(skipped); // error: `skipped`
        }
        int d;
        boolean both = switch (n) { case 0 -> (d = 1) > 0; default -> false; } && d > 0;
    }

    void finals() {
        final int once, looped, tried, left;
        if (flag) once = 1; else once = 2;
        while (flag) looped = 1; // error: might be assigned again by the loop
        try {
            tried = Integer.parseInt("");
        } catch (RuntimeException e) {
            tried = 0; // error: might already have been assigned
        }
        for (;;) {
            final int fresh;
            fresh = 1;
            if (flag) { left = fresh; break; }
        }
    }

    void captures(int parameter, int[] all) {
        int late, twice, never;
        if (flag) late = 1; else late = 2;
        twice = 1;
        IntSupplier fine = () -> late;
        IntSupplier changed = () -> twice; // error: must be final or effectively final
        IntSupplier blank = () -> never; // error: `never` might not have been initialised
        twice = 2;
        for (int each : all) fine = () -> each;
        for (int i = 0; i < 2; i++) fine = () -> i; // error: `i` must be final
        IntUnaryOperator own = n -> n += parameter;
        AutoCloseable resource = null;
        resource = () -> {};
        try (resource) {} catch (Exception e) {} // error: `resource` must be final
    }

    static class Fields {
        static final int NEVER; // error: `NEVER` might not have been initialised
        static final int LATE;
        static int early = Fields.LATE;
        static { LATE = 1; }

        final int first, second;
        { first = 1; }
        IntSupplier tooSoon = () -> this.second; // error: `second`

        Fields() {
            if (flag) return; // error: `second` might not have been initialised
            second = first;
        }

        Fields(int n) {
            first = n; // error: might already have been assigned
            second = n;
        }

        Fields(long n) {
            this();
            second = 2; // error: might already have been assigned
        }
    }

    static class NoConstructor {
        final int forgotten; // error: `forgotten`
    }

    public static void main(String[] args) {}
}
