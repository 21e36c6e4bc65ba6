// flags: --enable-preview
// expected: Demi's output, not HotSpot's
import java.util.List;

public class NullSafe {
    static class Person {
        String name;
        Person boss;
        int age = 40;

        void greet(String word) {
            System.out.println(word + ", " + name);
        }
    }

    static int calls;

    static <T> T counted(T value) {
        calls++;
        return value;
    }

    public static void main(String[] args) {
        Person nobody = null, ada = new Person();
        ada.name = "Ada";
        System.out.println(ada?.name + " " + nobody?.name); // expect: Ada null
        System.out.println(ada?.age + " " + nobody?.age); // expect: 40 null
        System.out.println(ada?.boss?.name?.length()); // expect: null
        System.out.println(counted(ada)?.name?.length() + " " + calls); // expect: 3 1
        nobody?.greet(counted("Unsaid"));
        ada?.greet(counted("Hello")); // expect: Hello, Ada
        System.out.println(calls); // expect: 2
        List<Person> people = List.of(ada);
        people.forEach(person -> System.out.println(people?.get(0)?.name)); // expect: Ada
        System.out.println(calls > 0?.5:1); // expect: 0.5
    }
}
