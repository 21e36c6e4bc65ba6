import java.util.*;

public class ScannerDelimiters {
    public static void main(String[] args) {
        for (String delimiter : new String[] {",", "\\s*,\\s*", ",|\\n", "", "\\A", "[, ]+", ",,"}) {
            for (String text : new String[] {"1,2 , b,,c\n4,", ",a", ""}) {
                List<String> tokens = new ArrayList<>();
                Scanner scanner = new Scanner(text).useDelimiter(delimiter);
                while (scanner.hasNext()) tokens.add(scanner.hasNextInt() ? "#" + scanner.nextInt() : scanner.next());
                System.out.println(tokens.toString().replace("\n", "\\n"));
            }
        }

        // Some delimiters straddle the end of the buffer.
        Scanner numbers = new Scanner("12 ;  ".repeat(1000)).useDelimiter(" *; *");
        int sum = 0;
        while (numbers.hasNextInt()) sum += numbers.nextInt();
        System.out.println(sum);
    }
}
