package lookback.driver;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** A Java driver's side of the protocol in ../protocol.hpp. */
final class Channel {
    static final int RESULT = 0, NOTHING = 1, NOT_NUMBERS = 2, RAISED = 3, OUT_OF_MEMORY = 4,
                     MISSING_PACKAGE = 5, STARTED = 6, READY = 7, NO_FUNCTION = 8, SYNTAX_ERROR = 9,
                     FOUND = 10, NOTE = 11, FACT = 12, FILE_NAME = 13, FILE_CONTENTS = 14;
    private static final int LONGEST_TEXT = 8000;

    private final FileOutputStream replies = new FileOutputStream("/proc/self/fd/4", true);
    private RandomAccessFile requests;
    private FileInputStream batches;
    private FileOutputStream answers;
    private ByteBuffer request = buffer(0);

    Channel() throws IOException {}

    /** Says that the last batch is done, and waits for the next. Null when there are no more. */
    ByteBuffer nextBatch() throws IOException {
        // A program has only the replies.
        if (requests == null) {
            requests = new RandomAccessFile("/proc/self/fd/3", "r");
            batches = new FileInputStream("/proc/self/fd/5");
            answers = new FileOutputStream("/proc/self/fd/6", true);
        }
        System.out.flush();
        answers.write('.');
        ByteBuffer announcement = buffer(8);
        if (batches.read(announcement.array()) != 8) {
            return null;
        }
        int size = announcement.getInt(4);
        if (request.capacity() < size) {
            request = buffer(size);
        }
        requests.seek(0);
        requests.readFully(request.array(), 0, size);
        return request.position(0).limit(size);
    }

    void reply(int kind, byte[] payload) throws IOException {
        replies.write(
            buffer(8 + payload.length).putInt(kind).putInt(payload.length).put(payload).array());
    }

    void reply(int kind, String text) throws IOException {
        String start = text.substring(0, Math.min(text.length(), LONGEST_TEXT));
        reply(kind, start.getBytes(StandardCharsets.UTF_8));
    }

    static ByteBuffer buffer(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.nativeOrder());
    }
}
