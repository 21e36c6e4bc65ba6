// Comparators chain and reverse, and sorting is stable.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

public class ComparatorChains {
    record Person(String name, int age) {
        @Override public String toString() { return name + age; }
    }

    public static void main(String[] args) {
        List<Person> people = new ArrayList<>(List.of(new Person("Cy", 30), new Person("Al", 40), new Person("Bo", 30), new Person("Al", 20)));
        people.sort(Comparator.comparingInt(Person::age).reversed());
        System.out.println(people); // expect: [Al40, Cy30, Bo30, Al20]
        people.sort(Comparator.comparing(Person::name).thenComparing(person -> person.age()));
        System.out.println(people); // expect: [Al20, Al40, Bo30, Cy30]
        people.sort(Comparator.comparingDouble((Person person) -> person.age()).thenComparing(Person::name, Comparator.reverseOrder()));
        System.out.println(people); // expect: [Al20, Cy30, Bo30, Al40]
        List<String> words = Arrays.asList("b", null, "a");
        words.sort(Comparator.nullsFirst(Comparator.naturalOrder()));
        System.out.println(words); // expect: [null, a, b]
    }
}
