/// Where an export is dropped or chosen, and its progress shown.
struct ImportCard: View {
    /// Whether the store is empty, so that the card says how to get an export.
    var isFirst = false
    /// Only the gallery starts in the middle of an import.
    var progress: Double?

    var body: Markup {
        Tag.section(["class": "card wide drop health" + (isFirst ? " first" : ""), "id": "drop"]) {
            instructions
            Tag.label(["class": isFirst ? "button" : "button quiet"]) {
                say("Choose a file")
                Tag.input(["type": "file", "multiple": true])
            }
            status
            Disclosure(say("From another watch or phone"), isOpen: isFirst) { makers }
            Note(say("GPX, TCX and FIT files work too. Nothing leaves this computer."))
        }
    }

    @HTML private var instructions: Markup {
        if isFirst {
            Tag.h2(say("Bring in your health history"))
            Tag.ol {
                Tag.li(say("On the iPhone, open Health and tap your picture."))
                Tag.li(say("Choose Export All Health Data."))
                Tag.li(say("Drop export.zip anywhere on this page."))
            }
        } else {
            Tag.h2(say("Import"))
            Tag.p(say("Drop export.zip anywhere on this page."))
        }
    }

    @HTML private var makers: Markup {
        Tag.ul.lines {
            Tag.li(say("Fitbit: takeout.google.com, Google Health or Fitbit."))
            Tag.li(say("Google Fit: takeout.google.com, Fit."))
            Tag.li(say("Garmin: garmin.com/account, Data Management, Export Your Data."))
            Tag.li(say("Samsung Health: in the app's settings, Download personal data."))
            Tag.li(say("Oura: membership.ouraring.com, Export data."))
            Tag.li(say("Withings: in the web app's settings, Download my data."))
            Tag.li(say("Android: Health Connect, Manage data, Backup and restore."))
        }
        Note(say("Each was tried on some real files, but for Health Connect and Oura's newest."))
    }

    /// `upload.js` shows this, and takes its words from the attributes.
    private var status: Markup {
        Tag.div.working([
            "hidden": progress == nil, "data-sending": say("Sending…"),
            "data-reading": say("Importing…"),
        ]) {
            Meter(progress: progress ?? 0, label: say("Import"))
            Tag.p(["role": "status"]) { progress == nil ? "" : say("Importing…") }
        }
    }
}
