package io.waymark.cli.local;

import io.waymark.stack.process.Folder;
import io.waymark.stack.process.PidFile;
import io.waymark.stack.process.Wait;
import java.time.Duration;
import picocli.CommandLine.Command;

@Command(name = "down", description = "Stops the local stack. The data stays.")
public final class DownCommand implements Runnable {
    @Override
    public void run() {
        PidFile owner = LocalStack.owner();
        owner.process().ifPresent(ProcessHandle::destroy);
        if (!Wait.until(Duration.ofMinutes(2), () -> owner.process().isEmpty())) {
            owner.kill();
        }
        LocalStack.find().ifPresent(LocalStack::stop);
        Folder.delete(owner.file());
        System.err.println(
                "Waymark is stopped. Its data stays in " + LocalStack.home().root() + ".");
    }
}
