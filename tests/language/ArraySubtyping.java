// Arrays of references are covariant; arrays of primitives are only objects.
public class ArraySubtyping {
    public static void main(String[] args) {
        Object words = new String[0], ints = new int[0], grid = new int[0][];
        System.out.println((words instanceof Object[]) + " " + (words instanceof Comparable[]) + " " + (words instanceof Integer[]));
        // expect: true true false
        System.out.println((ints instanceof Object[]) + " " + (ints instanceof long[]) + " " + (ints instanceof Cloneable));
        // expect: false false true
        System.out.println((grid instanceof Object[]) + " " + (grid instanceof Cloneable[]) + " " + (grid instanceof Object[][]));
        // expect: true true false
    }
}
