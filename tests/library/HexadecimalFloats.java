public class HexadecimalFloats {
    public static void main(String[] args) {
        String[] texts = {
            "0x1.8p3", "-0X.8P-1f", "0x1.7fffffffffffffffp-1074", "0x1.0000010000000001p0", "0x1.000001p0",
            "0x1" + "0".repeat(50) + "p-200", "0x1p99999999999999999999", "0x1p-99999999999999999999",
            "0x0p99999999999", "0x1.fffffffffffff8p1023", "0x1p-1075", "0x1.1p-1075", "0x1p+2d",
            "0x1", "0xp1", "0x1p", "0x1p1.0", "0x1p1e1", "0x+1p1", "0x1pinf",
        };
        for (String text : texts) {
            try {
                System.out.println(Double.parseDouble(text) + " " + Float.parseFloat(text));
            } catch (NumberFormatException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
