// Defines, instantiates and drops one-class loaders.
import java.io.InputStream;
import java.util.function.IntUnaryOperator;

public class Churn {
    public static class Plugin implements IntUnaryOperator {
        static int calls;

        public int applyAsInt(int value) {
            return value % 7 + ++calls;
        }
    }

    static final class OneClassLoader extends ClassLoader {
        OneClassLoader() {
            super(Churn.class.getClassLoader());
        }

        Class<?> define(byte[] bytes) {
            return defineClass("Churn$Plugin", bytes, 0, bytes.length);
        }
    }

    public static void main(String[] args) throws Exception {
        int loaders = args.length > 0 ? Integer.parseInt(args[0]) : 300_000;
        byte[] bytes;
        try (InputStream in = Churn.class.getResourceAsStream("Churn$Plugin.class")) {
            bytes = in.readAllBytes();
        }
        long sum = 0;
        for (int i = 0; i < loaders; i++) {
            Object plugin = new OneClassLoader().define(bytes).getDeclaredConstructor().newInstance();
            if (plugin instanceof IntUnaryOperator) sum++;
        }
        System.out.println(sum);
    }
}
