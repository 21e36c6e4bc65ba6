// A list is edited by index or by value.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

public class ArrayListEditing {
    public static void main(String[] args) {
        List<Integer> list = new ArrayList<>(List.of(5, 1, 7, 1));
        list.add(1, 9);
        System.out.println(list.remove(1) + " " + list.remove(Integer.valueOf(7)) + " " + list.set(0, 4) + " " + list);
        // expect: 9 true 5 [4, 1, 1]
        list.addAll(0, List.of(2, 3));
        System.out.println(list.indexOf(1) + " " + list.lastIndexOf(1) + " " + list.contains(8) + " " + list.getFirst() + " " + list.getLast() + " " + list.reversed());
        // expect: 3 4 false 2 1 [1, 1, 4, 3, 2]
        list.replaceAll(n -> n * 3);
        list.removeIf(n -> n == 9);
        list.retainAll(Set.of(3, 6));
        System.out.println(list + " " + Arrays.toString(list.toArray(new Integer[0]))); // expect: [6, 3, 3] [6, 3, 3]
        try {
            list.get(3);
        } catch (IndexOutOfBoundsException e) {
            System.out.println(e); // expect: java.lang.IndexOutOfBoundsException: Index 3 out of bounds for length 3
        }
        try {
            list.add(9, 0);
        } catch (IndexOutOfBoundsException e) {
            System.out.println(e); // expect: java.lang.IndexOutOfBoundsException: Index: 9, Size: 3
        }
    }
}
