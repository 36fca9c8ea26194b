package io.waymark.cli.local;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "stop", description = "Stops one part of the local stack.")
public final class StopCommand implements Runnable {
    @Parameters(paramLabel = "NAME", description = "A part that `status` lists.")
    private String name;

    @Override
    public void run() {
        LocalStack.require().part(name).stop();
        System.err.println(name + " is stopped.");
    }
}
