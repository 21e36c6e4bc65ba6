// A conditional with one primitive branch unboxes the other.
public class ConditionalUnboxesNull {
    public static void main(String[] args) {
        Integer missing = null;
        boolean yes = args.length == 0;
        System.out.println(yes ? missing : Integer.valueOf(0)); // expect: null
        try {
            System.out.println(yes ? missing : 0);
        } catch (NullPointerException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: NullPointerException
        }
    }
}
