// Books meetings into rooms with sorted maps, on a calendar computed from day numbers.
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

public class MeetingRooms {
    enum Weekday { MON, TUE, WED, THU, FRI, SAT, SUN }

    record Date(int year, int month, int day) {
        Date {
            if (month < 1 || month > 12 || day < 1 || day > lengthOf(year, month)) {
                throw new IllegalArgumentException("no such date: %04d-%02d-%02d".formatted(year, month, day));
            }
        }

        static int lengthOf(int year, int month) {
            return switch (month) {
                case 4, 6, 9, 11 -> 30;
                case 2 -> year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
                default -> 31;
            };
        }

        Weekday weekday() {
            long shifted = month <= 2 ? year - 1 : year;
            long days = 365 * shifted + shifted / 4 - shifted / 100 + shifted / 400 + (153 * Math.floorMod(month - 3, 12) + 2) / 5 + day;
            return Weekday.values()[Math.floorMod(days + 1, 7)];
        }
    }

    record Slot(int start, int end) {
        static Slot parse(String text) {
            int dash = text.indexOf('-');
            return new Slot(minutes(text.substring(0, dash)), minutes(text.substring(dash + 1)));
        }

        private static int minutes(String time) {
            String[] parts = time.split(":");
            return Integer.parseInt(parts[0]) * 60 + (parts.length > 1 ? Integer.parseInt(parts[1]) : 0);
        }

        @Override
        public String toString() { return String.format("%d:%02d–%d:%02d", start / 60, start % 60, end / 60, end % 60); }
    }

    sealed interface Answer {
        record Booked(String room, Slot slot) implements Answer {}
        record Refused(Map<String, String> clashes) implements Answer {}
    }

    static class Room {
        private final TreeMap<Slot, String> diary = new TreeMap<>(Comparator.comparingInt(Slot::start));

        Optional<String> clash(Slot slot) {
            return Optional.ofNullable(diary.lowerEntry(new Slot(slot.end(), slot.end())))
                    .filter(entry -> entry.getKey().end() > slot.start())
                    .map(Map.Entry::getValue);
        }
    }

    private final Map<String, Room> rooms = new LinkedHashMap<>();

    Answer book(String title, Slot slot) {
        Map<String, String> clashes = new LinkedHashMap<>();
        for (String name : List.of("Atrium", "Loft")) {
            Room room = rooms.computeIfAbsent(name, unused -> new Room());
            room.clash(slot).ifPresentOrElse(other -> clashes.put(name, other), () -> room.diary.put(slot, title));
            if (!clashes.containsKey(name)) return new Answer.Booked(name, slot);
        }
        return new Answer.Refused(clashes);
    }

    static void printMonth(int year, int month) {
        for (Weekday weekday : Weekday.values()) System.out.printf("%3.2s", weekday);
        System.out.print(System.lineSeparator() + "   ".repeat(new Date(year, month, 1).weekday().ordinal()));
        for (int day = 1, last = Date.lengthOf(year, month); day <= last; day++) {
            System.out.printf("%3d", day);
            if (day == last || new Date(year, month, day).weekday() == Weekday.SUN) System.out.println();
        }
    }

    public static void main(String[] args) {
        printMonth(2024, 2);
        try {
            printMonth(2100, 13);
        } catch (IllegalArgumentException e) {
            System.out.println(" " + e.getLocalizedMessage());
        }
        var planner = new MeetingRooms();
        for (String request : "standup 9-9:15;design 9:10-11;hiring 9:05-10;review 9:15-10:30;lunch 12-13;demo 10-12:30".split(";")) {
            String[] words = request.split(" ");
            Answer answer = planner.book(words[0], Slot.parse(words[1]));
            System.out.println(answer instanceof Answer.Booked booked && booked.room().equals("Atrium") ? words[0] + " as usual" : answer);
        }
        planner.rooms.forEach((name, room) -> System.out.println(name + " " + room.diary + ", last " + room.diary.lastKey()));
    }
}
