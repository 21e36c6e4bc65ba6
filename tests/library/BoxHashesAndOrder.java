// The boxes hash, compare and convert as specified.
public class BoxHashesAndOrder {
    public static void main(String[] args) {
        System.out.println(Long.hashCode(-1L << 20) + " " + Double.hashCode(1.5) + " " + Float.hashCode(1.5f) + " " + Boolean.hashCode(true) + " " + Character.valueOf('a').hashCode());
        // expect: 1048575 1073217536 1069547520 1231 97
        System.out.println(Integer.compare(Integer.MIN_VALUE, 1) + " " + Double.compare(0.0, -0.0) + " " + Double.compare(Double.NaN, 1 / 0.0) + " " + Character.compare('a', 'd') + " " + Boolean.compare(false, true));
        // expect: -1 1 1 -3 -1
        Number number = 300.7;
        System.out.println(number.intValue() + " " + number.byteValue() + " " + number.longValue() + " " + number.floatValue());
        // expect: 300 44 300 300.7
        System.out.println(Double.doubleToLongBits(1.0) + " " + Float.intBitsToFloat(0x40490FDB) + " " + Double.isNaN(0.0 / 0) + " " + Double.isFinite(1 / 0.0));
        // expect: 4607182418800017408 3.1415927 true false
    }
}
