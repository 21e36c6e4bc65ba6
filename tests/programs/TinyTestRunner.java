// A home-made unit-test runner that finds its cases by name, and the line differ that it tests.
// flags: -ea
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

public class TinyTestRunner {
    @interface Test {
        String value() default "";
    }

    interface Executable {
        void execute() throws Throwable;
    }

    static void assertEquals(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) throw new AssertionError("expected <" + expected + "> but was <" + actual + ">");
    }

    static void assertEquals(long expected, long actual) { assertEquals((Object) expected, (Object) actual); }

    @SuppressWarnings("unchecked")
    static <T extends Throwable> T assertThrows(Class<T> type, Executable code) {
        try {
            code.execute();
        } catch (Throwable thrown) {
            if (type.isInstance(thrown)) return (T) thrown;
            throw new AssertionError("wrong exception", thrown);
        }
        throw new AssertionError("expected " + type.getSimpleName());
    }

    static <T> List<String> diff(List<? extends T> before, List<? extends T> after) {
        int n = Objects.requireNonNull(before, "before").size(), m = after.size();
        int[][] common = new int[n + 1][m + 1];
        for (int i = n - 1; i >= 0; i--)
            for (int j = m - 1; j >= 0; j--)
                common[i][j] = before.get(i).equals(after.get(j)) ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
        List<String> script = new ArrayList<>();
        for (int i = 0, j = 0; i < n || j < m; ) {
            if (i < n && j < m && before.get(i).equals(after.get(j))) {
                script.add("=" + before.get(i++));
                j++;
            } else {
                script.add(j == m || i < n && common[i + 1][j] >= common[i][j + 1] ? "-" + before.get(i++) : "+" + after.get(j++));
            }
        }
        assert script.size() == n + m - common[0][0] : script;
        return script;
    }

    public static class DiffTest {
        private static int instances;
        private final List<String> letters = List.of("a", "b", "c");

        public DiffTest() { instances++; }

        @Test public void keepsEqualLines() { assertEquals(List.of("=a", "=b", "=c"), diff(letters, letters)); }
        @Test public void mixesTypes() { assertEquals(5, diff(letters, List.of(1, "b", 2.0)).size()); }
        @Test public void rejectsNull() { assertEquals("before", assertThrows(NullPointerException.class, () -> diff(null, letters)).getMessage()); }
        @Test("fails") public void hasTheWrongAnswer() { assertEquals(List.of(), diff(letters, List.of("c", "d"))); }
        @Test("fails") public void comparesUnlikeBoxes() { assertEquals(Long.valueOf(3), (Object) letters.size()); }
        @Test("fails") public void throwsSomethingElse() { assertThrows(IOException.class, () -> letters.add("d")); }
        @Test("fails") public void tripsAnAssertion() { assert letters.isEmpty() : letters.size(); }
        @Test("crashes") public void recursesForEver() { recursesForEver(); }
    }

    static String where(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getClassName().endsWith("DiffTest")) return frame.getFileName() + ":" + frame.getLineNumber();
        }
        return "?";
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        Class<?> suite = Class.forName(TinyTestRunner.class.getName() + "$DiffTest");
        String names = "keepsEqualLines mixesTypes rejectsNull hasTheWrongAnswer comparesUnlikeBoxes throwsSomethingElse "
                + "tripsAnAssertion recursesForEver isMissing";
        int passed = 0;
        for (String name : names.split(" ")) {
            try {
                Method method = suite.getMethod(name);
                method.invoke(suite.getDeclaredConstructor().newInstance());
                System.out.println("✓ " + name);
                passed++;
            } catch (InvocationTargetException e) {
                Throwable thrown = e.getCause();
                System.out.println((thrown instanceof AssertionError ? "✗ " : "! ") + name + " at " + where(thrown));
                for (; thrown != null; thrown = thrown.getCause()) System.out.println("    " + thrown);
            } catch (NoSuchMethodException e) {
                System.out.println("? " + e.getMessage());
            }
        }
        System.out.println(passed + " of " + DiffTest.instances + " passed");
    }
}
