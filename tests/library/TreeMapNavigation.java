// A `TreeMap` finds neighbours and ranges.
import java.util.Map;
import java.util.TreeMap;

public class TreeMapNavigation {
    public static void main(String[] args) {
        TreeMap<Integer, String> map = new TreeMap<>(Map.of(10, "a", 20, "b", 30, "c", 40, "d"));
        System.out.println(map.floorKey(25) + " " + map.ceilingKey(20) + " " + map.higherEntry(20) + " " + map.lowerKey(10) + " " + map.lastEntry());
        // expect: 20 20 30=c null 40=d
        System.out.println(map.headMap(30) + " " + map.tailMap(30, false) + " " + map.subMap(15, 40) + " " + map.descendingMap());
        // expect: {10=a, 20=b} {40=d} {20=b, 30=c} {40=d, 30=c, 20=b, 10=a}
        map.headMap(20, true).clear();
        System.out.println(map.pollFirstEntry() + " " + map.firstKey()); // expect: 30=c 40
    }
}
