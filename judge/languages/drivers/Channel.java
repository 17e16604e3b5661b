package lookback;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** A driver's side of the protocol in ../replies.hpp. */
final class Channel {
    static final int WEIGHTS = 0, WRONG_SHAPE = 1, RAISED = 2, STARTED = 3, FUNCTION = 4,
                     PROGRAM = 5, SYNTAX_ERROR = 6, FILE_NAME = 9, FILE_CONTENTS = 10;

    private final RandomAccessFile requests = new RandomAccessFile("/proc/self/fd/3", "r");
    private final FileOutputStream replies = new FileOutputStream("/proc/self/fd/4", true);
    private final FileInputStream batches = new FileInputStream("/proc/self/fd/5");
    private final FileOutputStream answers = new FileOutputStream("/proc/self/fd/6", true);

    Channel() throws IOException {}

    /** Says that the last batch is done, and waits for the next. Null when there are no more. */
    ByteBuffer nextBatch() throws IOException {
        System.out.flush();
        answers.write('.');
        ByteBuffer announcement = buffer(8);
        if (batches.read(announcement.array()) != 8) {
            return null;
        }
        ByteBuffer request = buffer(announcement.getInt(4));
        requests.seek(0);
        requests.readFully(request.array());
        return request;
    }

    void reply(int kind, byte[] payload) throws IOException {
        replies.write(
            buffer(8 + payload.length).putInt(kind).putInt(payload.length).put(payload).array());
    }

    void reply(int kind, String text) throws IOException {
        reply(kind,
            text.substring(0, Math.min(text.length(), 8000)).getBytes(StandardCharsets.UTF_8));
    }

    static ByteBuffer buffer(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.nativeOrder());
    }
}
