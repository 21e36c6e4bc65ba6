// Sorting: a quicksort and a merge sort of its own, and the library's sorts with comparators.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

public class Sorting {
    static final int ROUNDS = 140;

    record Employee(String name, int age, int salary) {}

    static void quicksort(int[] values, int low, int high) {
        if (low >= high) return;
        int pivot = values[(low + high) >>> 1];
        int left = low, right = high;
        while (left <= right) {
            while (values[left] < pivot) left++;
            while (values[right] > pivot) right--;
            if (left <= right) swap(values, left++, right--);
        }
        quicksort(values, low, right);
        quicksort(values, left, high);
    }

    static void swap(int[] values, int i, int j) {
        int held = values[i];
        values[i] = values[j];
        values[j] = held;
    }

    static <T> void mergeSort(T[] items, Comparator<? super T> order) {
        if (items.length < 2) return;
        T[] left = Arrays.copyOfRange(items, 0, items.length / 2);
        T[] right = Arrays.copyOfRange(items, items.length / 2, items.length);
        mergeSort(left, order);
        mergeSort(right, order);
        int i = 0, j = 0;
        for (int k = 0; k < items.length; k++) {
            boolean takeLeft = j == right.length || i < left.length && order.compare(left[i], right[j]) <= 0;
            items[k] = takeLeft ? left[i++] : right[j++];
        }
    }

    public static void main(String[] args) {
        Random random = new Random(13);
        int[] numbers = new int[20_000];
        for (int i = 0; i < numbers.length; i++) numbers[i] = random.nextInt(1_000_000);
        List<Employee> staff = new ArrayList<>();
        for (int i = 0; i < 2000; i++) staff.add(new Employee("e" + random.nextInt(50_000), 20 + random.nextInt(45), random.nextInt(9000)));

        long checksum = 0;
        for (int round = 0; round < ROUNDS; round++) {
            int[] own = numbers.clone(), library = Arrays.copyOf(numbers, 5000);
            quicksort(own, 0, own.length - 1);
            Arrays.sort(library);
            Employee[] bySalary = staff.toArray(new Employee[0]);
            mergeSort(bySalary, (a, b) -> b.salary() - a.salary());
            List<Employee> byAge = new ArrayList<>(staff);
            byAge.sort(Comparator.comparingInt(Employee::age).thenComparing(Employee::name));
            checksum = checksum * 31 + own[round] + library[round] + bySalary[round].age() + byAge.get(round).salary();
        }
        System.out.println("checksum " + checksum);
    }
}
