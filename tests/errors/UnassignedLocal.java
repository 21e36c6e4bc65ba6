// A local must be assigned on every path before it is read.
public class UnassignedLocal {
    public static void main(String[] args) {
        int count;
        if (args.length > 0) count = 1;
        System.out.println(count); // error:
    }
}
