// Methods and constructors called through reflection: dispatch, boxing, access and failures.
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

public class ReflectiveCalls {
    public interface Named {
        default String name() {
            return "nameless";
        }
    }

    public static class Shape implements Named {
        final int sides;

        public Shape(int sides) {
            if (sides < 0) throw new IllegalArgumentException("negative");
            this.sides = sides;
        }

        public Object describe() {
            return sides + " sides";
        }

        public static String all(boolean z, byte b, char c, short s, int i, long j, float f, double d, int[] a) {
            return z + " " + b + " " + c + " " + s + " " + i + " " + j + " " + f + " " + d + " " + a.length;
        }

        public static float half(float x) {
            return x / 2;
        }

        public byte negated() {
            return (byte) -sides;
        }

        public void fail() throws Exception {
            throw new Exception("checked");
        }

        private long secret() {
            return 1L << 40;
        }
    }

    public static class Square extends Shape {
        public Square() {
            super(4);
        }

        public String describe() {
            return "a square";
        }
    }

    public abstract static class Vague {}

    public static class Moody {
        public Moody() throws Exception {
            throw new Exception("not today");
        }
    }

    interface Attempt {
        Object run() throws Exception;
    }

    static void show(Attempt attempt) {
        try {
            Object result = attempt.run();
            System.out.println(result + (result == null ? "" : " : " + result.getClass().getSimpleName()));
        } catch (InvocationTargetException e) {
            System.out.println("inside: " + e.getCause());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    @SuppressWarnings("deprecation")
    public static void main(String[] args) throws Exception {
        Shape square = new Square();
        Method describe = Shape.class.getMethod("describe");
        Method half = Shape.class.getMethod("half", float.class);
        Method all = Shape.class.getMethod("all", boolean.class, byte.class, char.class, short.class, int.class,
                long.class, float.class, double.class, int[].class);
        Constructor<Shape> make = Shape.class.getConstructor(int.class);

        show(() -> describe.invoke(square));
        show(() -> describe.invoke(make.newInstance('\3')));
        show(() -> Square.class.getMethod("describe").getReturnType());
        show(() -> Square.class.getMethod("name").invoke(square));
        show(() -> all.invoke(null, true, (byte) -1, 'c', (byte) -2, -3, -4, 5L, 6.5f, new int[7]));
        show(() -> half.invoke(null, -3));
        show(() -> Shape.class.getMethod("negated").invoke(square));
        show(() -> Shape.class.getDeclaredMethod("secret").invoke(square));
        show(() -> String.class.getMethod("length").invoke("four"));
        show(() -> Math.class.getMethod("sqrt", double.class).invoke(null, 16));
        show(() -> all);
        show(() -> make);
        show(() -> Modifier.toString(Vague.class.getModifiers()));

        show(() -> Shape.class.getMethod("fail").invoke(square));
        show(() -> make.newInstance(-1));
        show(() -> Moody.class.newInstance());
        show(() -> Shape.class.newInstance());
        show(() -> Vague.class.getConstructor().newInstance());
        show(() -> half.invoke(null, 1.0));
        show(() -> half.invoke(null));
        show(() -> describe.invoke("text"));
        show(() -> Shape.class.getMethod("secret"));
        show(() -> Square.class.getDeclaredMethod("half", float.class));
        show(() -> Math.class.getDeclaredConstructor().newInstance());
    }
}
