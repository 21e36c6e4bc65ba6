// Resources close in reverse order, before any handler; null ones are skipped.
public class ResourcesCloseInReverse {
    static String trail = "";

    record Door(String name) implements AutoCloseable {
        Door {
            if (name.isEmpty()) throw new IllegalArgumentException();
        }

        public void close() { trail += "close " + name + ";"; }
    }

    public static void main(String[] args) {
        Door existing = new Door("a");
        try (existing; Door none = null; var second = new Door("b"); Door broken = new Door("")) {
            trail += "body;";
        } catch (IllegalArgumentException e) {
            trail += "caught;";
        } finally {
            trail += "finally";
        }
        System.out.println(trail); // expect: close b;close a;caught;finally
    }
}
