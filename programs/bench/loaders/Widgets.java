// Each loader finds one class by name. Its constructor sets fields, and one of its methods is called.
import java.io.InputStream;

public class Widgets {
    public static class Widget implements Runnable {
        static int made;

        private int width = 1;
        private int height = 2;
        private long edges;
        private String name = "widget";

        public Widget() {
            made++;
        }

        public void run() {
            edges += width + height;
        }

        public int area() {
            return width * height;
        }

        @Override
        public String toString() {
            return name + ":" + edges;
        }

        @Override
        public int hashCode() {
            return width * 31 + height;
        }
    }

    static final String WIDGET = "Widgets$Widget";

    static final class Finder extends ClassLoader {
        private final byte[] bytes;

        Finder(byte[] bytes) {
            super(null);
            this.bytes = bytes;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!name.equals(WIDGET)) throw new ClassNotFoundException(name);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    public static void main(String[] args) throws Exception {
        int loaders = args.length > 0 ? Integer.parseInt(args[0]) : 200_000;
        byte[] bytes;
        try (InputStream in = Widgets.class.getResourceAsStream(WIDGET + ".class")) {
            bytes = in.readAllBytes();
        }
        for (int i = 0; i < loaders; i++) {
            Class<?> type = new Finder(bytes).loadClass(WIDGET);
            ((Runnable) type.getDeclaredConstructor().newInstance()).run();
        }
        System.out.println(loaders + " loaded, " + Widget.made + " made here");
    }
}
