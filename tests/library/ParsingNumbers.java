// The boxes parse text, and reject what does not fit.
public class ParsingNumbers {
    public static void main(String[] args) {
        System.out.println(Integer.parseInt("-2147483648") + " " + Integer.parseInt("+7") + " " + Integer.parseInt("ff", 16) + " " + Long.parseLong("9223372036854775807"));
        // expect: -2147483648 7 255 9223372036854775807
        System.out.println(Double.parseDouble(" 1e3 ") + " " + Double.valueOf("-Infinity") + " " + Float.parseFloat(".1f") + " " + Boolean.parseBoolean("TRUE") + " " + Short.parseShort("-5"));
        // expect: 1000.0 -Infinity 0.1 true -5
        try {
            Integer.parseInt("2147483648");
        } catch (NumberFormatException e) {
            System.out.println(e); // expect: java.lang.NumberFormatException: For input string: "2147483648"
        }
        try {
            Integer.parseInt(" 1");
        } catch (NumberFormatException e) {
            System.out.println(e); // expect: java.lang.NumberFormatException: For input string: " 1"
        }
        try {
            Long.parseLong("");
        } catch (NumberFormatException e) {
            System.out.println(e); // expect: java.lang.NumberFormatException: For input string: ""
        }
        try {
            Byte.parseByte("200");
        } catch (NumberFormatException e) {
            System.out.println(e); // expect: java.lang.NumberFormatException: Value out of range. Value:"200" Radix:10
        }
        try {
            Double.parseDouble("1,5");
        } catch (NumberFormatException e) {
            System.out.println(e); // expect: java.lang.NumberFormatException: For input string: "1,5"
        }
    }
}
