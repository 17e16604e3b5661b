// expect: MLE 0
public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(new double[System.in.read() * 10_000_000].length);
    }
}
