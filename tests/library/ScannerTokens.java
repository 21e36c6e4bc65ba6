// A `Scanner` reads tokens, and leaves the rest of the line for `nextLine`.
import java.util.InputMismatchException;
import java.util.NoSuchElementException;
import java.util.Scanner;

public class ScannerTokens {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.println(input.nextInt() + input.nextLong() + " [" + input.nextLine() + "] " + input.nextLine());
        // expect: -18 [] a whole línea
        System.out.println(input.nextDouble() + " " + input.hasNextInt()); // expect: 2.5 false
        try {
            input.nextInt();
        } catch (InputMismatchException e) {
            System.out.println(e); // expect: java.util.InputMismatchException
        }
        System.out.println(input.next() + " " + input.hasNext()); // expect: word false
        try {
            input.next();
        } catch (NoSuchElementException e) {
            System.out.println(e); // expect: java.util.NoSuchElementException
        }
        System.out.println(new Scanner("from text").next()); // expect: from
    }
}
