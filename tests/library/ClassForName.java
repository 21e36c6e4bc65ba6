// Classes are found by name, instantiated, and their methods invoked.
import java.lang.reflect.InvocationTargetException;

public class ClassForName {
    public static class Greeter {
        public String greet(String word, int times) { return word.repeat(times); }
    }

    public static void main(String[] args) throws Exception {
        Class<?> type = Class.forName("ClassForName$Greeter");
        Object greeter = type.getDeclaredConstructor().newInstance();
        System.out.println(type.getMethod("greet", String.class, int.class).invoke(greeter, "hi", 2)); // expect: hihi
        System.out.println(type.newInstance() instanceof Greeter); // expect: true
        try {
            type.getMethod("greet", String.class, int.class).invoke(greeter, "hi", -1);
        } catch (InvocationTargetException e) {
            System.out.println(e.getCause()); // expect: java.lang.IllegalArgumentException: count is negative: -1
        }
        try {
            Class.forName("no.Such");
        } catch (ClassNotFoundException e) {
            System.out.println(e); // expect: java.lang.ClassNotFoundException: no.Such
        }
        try {
            type.getMethod("absent");
        } catch (NoSuchMethodException e) {
            System.out.println(e); // expect: java.lang.NoSuchMethodException: ClassForName$Greeter.absent()
        }
    }
}
