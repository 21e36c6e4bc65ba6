// Arrays and array classes whose types are known only at run time.
import java.lang.reflect.Array;
import java.util.Arrays;

public class ReflectiveArrays {
    public static void main(String[] args) throws Exception {
        Object grid = Array.newInstance(long.class, 2, 3);
        Array.set(Array.get(grid, 1), 2, 'A');
        System.out.println(Arrays.deepToString((Object[]) grid) + " " + Array.getLength(grid));
        System.out.println(Arrays.deepToString(new String[2][1][]));

        for (String name : new String[] {"[[I", "[Ljava.lang.String;", "[V", "[Lnowhere;", "int", "["}) {
            try {
                Class<?> type = Class.forName(name);
                System.out.println(type.getTypeName() + " of " + type.getComponentType() + " in " + type.getSuperclass());
            } catch (ClassNotFoundException e) {
                System.out.println(e);
            }
        }
        System.out.println(double[].class.getComponentType() == double.class);
        System.out.println(Object[].class.isAssignableFrom(int[][].class) + " " + Object.class.isAssignableFrom(int.class));

        Runnable[] mistakes = {
            () -> Array.getLength("text"),
            () -> Array.newInstance(int.class, -1),
            () -> Array.set(new int[1], 0, 1L),
            () -> Array.set(new String[1], 0, 1),
            () -> System.out.println(new int[0][-2].length),
        };
        for (Runnable mistake : mistakes) {
            try {
                mistake.run();
            } catch (RuntimeException e) {
                System.out.println(e);
            }
        }
    }
}
