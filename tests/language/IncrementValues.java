// Prefix operators give the new value and postfix ones the old.
public class IncrementValues {
    public static void main(String[] args) {
        int i = 5;
        System.out.println(i++ + " " + i-- + " " + ++i + " " + --i); // expect: 5 6 6 5
        i = i++;
        System.out.println(i); // expect: 5
        i = i++ + i++ * --i;
        System.out.println(i); // expect: 41
        double d = 0.5;
        long l = Integer.MAX_VALUE;
        System.out.println(d++ + d + " " + ++l); // expect: 2.0 2147483648
    }
}
