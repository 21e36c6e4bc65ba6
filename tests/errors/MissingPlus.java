public class MissingPlus {
    public static void main(String[] args) {
        System.out.println("arguments: " args.length); // error: join text and values with `+`
    }
}
