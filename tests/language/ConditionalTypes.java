// The type of `?:` comes from both of its branches.
public class ConditionalTypes {
    public static void main(String[] args) {
        boolean yes = args.length == 0;
        int number = 0;
        Integer boxed = 1;
        System.out.println(yes ? 1 : 2.0); // expect: 1.0
        System.out.println(yes ? 'a' : 0); // expect: a
        System.out.println(yes ? 'a' : number); // expect: 97
        System.out.println(yes ? boxed : Double.valueOf(2)); // expect: 1.0
        System.out.println(yes ? null : 0); // expect: null
        System.out.println(yes ? 1 : "text"); // expect: 1
    }
}
