// Enum maps and sets follow the order of the constants.
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;

public class EnumCollections {
    enum Day { MON, TUE, WED { public String toString() { return "midweek"; } }, THU, FRI }

    public static void main(String[] args) {
        Map<Day, Integer> hours = new EnumMap<>(Day.class);
        for (Day day : List.of(Day.FRI, Day.WED, Day.MON, Day.FRI)) hours.merge(day, 4, Integer::sum);
        System.out.println(hours + " " + hours.get("MON")); // expect: {MON=4, midweek=4, FRI=8} null
        hours.values().removeIf(count -> count == 4);
        System.out.println(new EnumMap<>(hours).equals(Map.of(Day.FRI, 8))); // expect: true

        EnumSet<Day> days = EnumSet.of(Day.WED, Day.MON);
        System.out.println(days + " " + EnumSet.complementOf(days)); // expect: [MON, midweek] [TUE, THU, FRI]
        System.out.println(EnumSet.range(Day.TUE, Day.THU)); // expect: [TUE, midweek, THU]
        EnumSet<Day> all = EnumSet.allOf(Day.class);
        for (Day day : all) {
            if (days.contains(day)) all.remove(day);
        }
        System.out.println(all + " " + EnumSet.copyOf(List.of(Day.FRI, Day.TUE))); // expect: [TUE, THU, FRI] [TUE, FRI]
    }
}
