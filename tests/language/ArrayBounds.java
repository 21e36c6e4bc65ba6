// An index outside the array, or a negative size, throws.
public class ArrayBounds {
    public static void main(String[] args) {
        int[] three = new int[3];
        int minus = -1;
        try {
            three[3] = 1;
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(e); // expect: java.lang.ArrayIndexOutOfBoundsException: Index 3 out of bounds for length 3
        }
        try {
            System.out.println(three[minus]);
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(e); // expect: java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 3
        }
        try {
            three = new int[minus];
        } catch (NegativeArraySizeException e) {
            System.out.println(e); // expect: java.lang.NegativeArraySizeException: -1
        }
        try {
            System.out.println(new int[0][minus].length);
        } catch (NegativeArraySizeException e) {
            System.out.println(e); // expect: java.lang.NegativeArraySizeException: -1
        }
    }
}
