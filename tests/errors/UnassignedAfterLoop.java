// A loop's body may not run at all.
public class UnassignedAfterLoop {
    public static void main(String[] args) {
        String last;
        for (String word : args) last = word;
        System.out.println(last); // error:
    }
}
