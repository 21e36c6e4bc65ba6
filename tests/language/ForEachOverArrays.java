// A for-each loop evaluates its array once and converts each element.
public class ForEachOverArrays {
    public static void main(String[] args) {
        int[] values = {1, 2, 3};
        double sum = 0;
        for (double value : values) {
            values[values.length - 1] = 10;
            values = new int[1];
            sum += value / 2;
        }
        for (Object boxed : new char[] {'a'}) sum += boxed instanceof Character ? 100 : 0;
        for (long unboxed : new Integer[] {1000}) sum += unboxed;
        System.out.println(sum); // expect: 1106.5
    }
}
