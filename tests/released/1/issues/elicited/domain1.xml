<?xml version="1.0" encoding="UTF-8"?>
<negotiation_template>
  <utility_space number_of_issues="3">
    <objective index="0" name="root" type="objective" etype="objective">
      <issue index="1" name="Price" type="discrete" etype="discrete" vtype="discrete">
        <item index="1" value="160 EUR" />
        <item index="2" value="180 EUR" />
        <item index="3" value="200 EUR" />
      </issue>
      <issue index="2" name="Lock" type="discrete" etype="discrete" vtype="discrete">
        <item index="1" value="Included" />
        <item index="2" value="Not included" />
      </issue>
      <issue index="3" name="Handover" type="discrete" etype="discrete" vtype="discrete">
        <item index="1" value="Delivered" />
        <item index="2" value="Collected" />
      </issue>
    </objective>
  </utility_space>
</negotiation_template>
