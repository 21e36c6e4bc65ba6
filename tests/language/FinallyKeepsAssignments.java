// Each way through a `finally` comes out with its own locals, also where they share its code.
public class FinallyKeepsAssignments {
    static int count;

    static String assignedInside(int n) {
        String text;
        long wide;
        try {
            if (n == 0) return "early";
            text = "n=" + 10 / (n - 1);
            wide = n;
        } finally {
            try {} finally { count++; }
        }
        return text + " " + wide;
    }

    static double overridden(int n) {
        outer:
        for (int i = 0; ; i++) {
            try {
                try {
                    if (i < n) return i;
                    throw new IllegalStateException();
                } finally {
                    if (i % 2 == 0 && i < n) continue outer;
                }
            } catch (IllegalStateException e) {
                break;
            } finally {
                count += 10;
            }
        }
        return -0.5;
    }

    static int yielded(int n) {
        int x = 1;
        x = x + switch (n) {
            case 0 -> {
                try {
                    yield x + 10;
                } finally {
                    x = 100;
                }
            }
            default -> {
                try {
                    yield 10 / (n - 1);
                } catch (ArithmeticException e) {
                    yield -x;
                }
            }
        };
        return x;
    }

    static Object laterCase(int n, Object o) {
        switch (n) {
            case 0:
                int shared = 1;
                return shared;
            case 1:
                try {
                    shared = 2;
                    if (!(o instanceof String s)) break;
                    return s + shared;
                } finally {
                    count++;
                }
            default:
                try {
                    shared = 3;
                } finally {
                    try {} finally { count++; }
                }
                return shared;
        }
        return null;
    }

    static void nested() {
        try {} finally { try {} finally { try {} finally { try {} finally { try {} finally {
        try {} finally { try {} finally { try {} finally { try {} finally { try { count++; } finally {
            count++;
        }}}}}}}}}}
    }

    public static void main(String[] args) {
        System.out.println(assignedInside(0) + ", " + assignedInside(3));
        try {
            assignedInside(1);
        } catch (ArithmeticException e) {
            System.out.println(e.getMessage());
        }
        System.out.println(overridden(0) + " " + overridden(1) + " " + overridden(2));
        System.out.println(yielded(0) + " " + yielded(1) + " " + yielded(3));
        System.out.println(laterCase(0, "") + " " + laterCase(1, "s") + " " + laterCase(1, 1) + " " + laterCase(2, 1));
        nested();
        System.out.println(count);
    }
}
