// Class objects name classes, interfaces, arrays and primitives.
import java.util.Map;

public class ClassNames {
    public static void main(String[] args) {
        System.out.println(String.class + ", " + Runnable.class + ", " + int.class + ", " + void.class);
        // expect: class java.lang.String, interface java.lang.Runnable, int, void
        System.out.println(int[][].class.getName() + " " + String[].class.getName() + " " + int[][].class.getSimpleName() + " " + Map.Entry.class.getName());
        // expect: [[I [Ljava.lang.String; int[][] java.util.Map$Entry
        System.out.println(Number.class.isInstance(1) + " " + Number.class.isInstance("1") + " " + ("a".getClass() == String.class) + " " + String.class.getClassLoader());
        // expect: true false true null
    }
}
