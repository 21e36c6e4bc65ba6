// 学生成绩管理：中文注释、中文名称，以及旧式的匿名比较器。
package cn.example.school;

import java.util.*;

/**
 * 按班级统计成绩并排名。
 *
 * @version 1.0
 */
public class StudentScores {
    /** 成绩等级 */
    enum 等级 {
        优秀(90), 良好(75), 及格(60), 不及格(0);

        private final int 下限;

        等级(int 下限) {
            this.下限 = 下限;
        }

        static 等级 评定(double 分数) {
            for (等级 级别 : values()) {
                if (分数 >= 级别.下限) return 级别;
            }
            throw new IllegalArgumentException("分数不能为负：" + 分数);
        }
    }

    static class Student implements Comparable<Student> {
        private String name;   // 姓名
        private String clazz;  // 班级
        private Map<String, Integer> scores = new HashMap<String, Integer>();

        Student(String name, String clazz, int chinese, int math, int english) {
            this.name = name;
            this.clazz = clazz;
            scores.put("语文", chinese);
            scores.put("数学", math);
            scores.put("英语", english);
        }

        double average() {
            int sum = 0;
            Iterator<Map.Entry<String, Integer>> it = scores.entrySet().iterator();
            while (it.hasNext()) {
                sum += it.next().getValue();
            }
            return (double) sum / scores.size();
        }

        @Override
        public int compareTo(Student o) {
            return Double.compare(o.average(), this.average()); // 降序
        }

        @Override
        public String toString() {
            return "Student{" + "name='" + name + '\'' + ", scores=" + scores + '}';
        }
    }

    public static void main(String[] args) {
        List<Student> list = new ArrayList<Student>() {{
            add(new Student("张三", "一班", 88, 95, 91));
            add(new Student("李四", "二班", 72, 58, 66));
            add(new Student("王五", "一班", 45, 61, 52));
            add(new Student("赵六", "三班", 79, 99, 70));
            add(new Student("欧阳七", "二班", 93, 77, 85));
        }};

        System.out.println("========== 总排名 ==========");
        Collections.sort(list);
        int rank = 0;
        for (Student s : list) {
            System.out.printf("第%d名\t%-4s\t%6.2f\t%s\n", ++rank, s.name, s.average(), 等级.评定(s.average()));
        }

        // 按数学成绩分班排序
        Collections.sort(list, new Comparator<Student>() {
            @Override
            public int compare(Student o1, Student o2) {
                return o2.scores.get("数学").compareTo(o1.scores.get("数学"));
            }
        });
        Map<String, List<Student>> byClass = new HashMap<>();
        for (Student s : list) {
            if (!byClass.containsKey(s.clazz)) {
                byClass.put(s.clazz, new LinkedList<Student>());
            }
            byClass.get(s.clazz).add(s);
        }
        for (String key : byClass.keySet()) {
            System.out.println("【" + key + "】" + byClass.get(key));
        }

        try {
            等级.评定(-1);
        } catch (Exception e) {
            System.out.println("出错了：" + e.getMessage() + "，可选 " + Arrays.asList(等级.values()));
        }
    }
}
