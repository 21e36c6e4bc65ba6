// A method gets copies of its arguments, references included.
public class ArgumentsArePassedByValue {
    static void change(int number, int[] cells) {
        cells[0] = ++number;
        cells = new int[] {99};
    }

    public static void main(String[] args) {
        int number = 1;
        int[] cells = {1};
        change(number, cells);
        System.out.println(number + " " + cells[0]); // expect: 1 2
    }
}
