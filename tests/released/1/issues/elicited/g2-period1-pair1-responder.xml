<?xml version="1.0" encoding="UTF-8"?>
<utility_space number_of_issues="3">
  <objective index="0" name="root" type="objective" etype="objective">
    <issue index="1" name="Price" type="discrete" etype="discrete" vtype="discrete">
      <item index="1" value="160 EUR" evaluation="0" />
      <item index="2" value="180 EUR" evaluation="0.819" />
      <item index="3" value="200 EUR" evaluation="1" />
    </issue>
    <issue index="2" name="Lock" type="discrete" etype="discrete" vtype="discrete">
      <item index="1" value="Included" evaluation="0.3069" />
      <item index="2" value="Not included" evaluation="1" />
    </issue>
    <issue index="3" name="Handover" type="discrete" etype="discrete" vtype="discrete">
      <item index="1" value="Delivered" evaluation="0.0418" />
      <item index="2" value="Collected" evaluation="1" />
    </issue>
    <weight index="1" value="0.4638" />
    <weight index="2" value="0.1856" />
    <weight index="3" value="0.3506" />
  </objective>
  <reservation value="0.3" />
  <discount_factor value="1" />
</utility_space>
